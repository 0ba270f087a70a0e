from nightledger.cli import main

raise SystemExit(main())
