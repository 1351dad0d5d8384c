-- For wrk: send in turn the requests of a file, each line a path, a space and a JSON body, or @ and a file's name.
local requests, turn = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local path, body = line:match("(%S+) (.*)")
    if body:sub(1, 1) == "@" then body = assert(io.open(body:sub(2), "rb")):read("*a") end
    table.insert(requests, wrk.format("POST", path, { ["Content-Type"] = "application/json" }, body))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end
