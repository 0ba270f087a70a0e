-- One commit. Each key has three arguments: what to do, and two operands.
-- Lua does not roll back, so all of the comparisons come before the first write.
for i, key in ipairs(KEYS) do
  local action, a, b = ARGV[3 * i - 2], ARGV[3 * i - 1], ARGV[3 * i]
  if action == 'expect' then
    if redis.call('GETRANGE', key, '0', '7') ~= a then return 0 end
  elseif action == 'set' then
    if b == '' then redis.call('SET', key, a) else redis.call('SET', key, a, 'EX', b) end
  elseif action == 'delete' then
    redis.call('UNLINK', key)
  elseif action == 'shelve' then
    redis.call('HSET', key, a, b)
  else
    redis.call('HDEL', key, a)
  end
end
return 1
