// Checker: accepts any allocation to the fewest rooms in which no two stays in a room share a day.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers days = input.integers("a day", 2 * n);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long rooms = from.integer("the number of rooms", 1, n);
            std::vector<std::array<long long, 3>> stays;  // room, arrival and guest
            for (long long i = 0; i < n; ++i)
                stays.push_back({from.integer("a room", 1, rooms), days[2 * i], i});
            std::sort(stays.begin(), stays.end());
            for (long long i = 1; i < n; ++i) {
                const auto [room, arrival, guest] = stays[i];
                const long long before = stays[i - 1][2];
                if (stays[i - 1][0] != room || days[2 * before + 1] < arrival) continue;
                from.fail("guests " + std::to_string(before + 1) + " and " +
                          std::to_string(guest + 1) + " are both in room " + std::to_string(room) +
                          " on day " + std::to_string(arrival));
            }
            return rooms;
        });
    });
}
