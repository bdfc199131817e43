-- Has wrk visit the codes in a file, the Nth of them with a chance proportional to 1/N.
-- The requests are made up front, so that wrk spends as little as it can on each.

local requests = {}
local harmonic
local gamma = 0.5772156649

function init(arguments)
    for code in io.lines(arguments[1]) do
        requests[#requests + 1] = wrk.format("GET", "/" .. code)
    end
    harmonic = math.log(#requests + 0.5) + gamma
    math.randomseed(tonumber(arguments[2]))
    collectgarbage("stop")
end

function request()
    return requests[math.max(1, math.ceil(math.exp(math.random() * harmonic - gamma) - 0.5))]
end
