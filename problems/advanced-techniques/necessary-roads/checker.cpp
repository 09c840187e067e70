// Checker: accepts the expected roads in any order, each in either direction.
#include "toolkit.hpp"

using namespace toolkit;

std::vector<std::pair<long long, long long>> read_roads(Reader& from, long long n) {
    std::vector<std::pair<long long, long long>> roads(from.integer("k", 0, n - 1));
    for (auto& [a, b] : roads) {
        a = from.integer("a city", 1, n);
        b = from.integer("a city", 1, n);
        if (a > b) std::swap(a, b);
    }
    std::sort(roads.begin(), roads.end());
    return roads;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const auto expected = read_roads(answer, n);
        const auto found = read_roads(output, n);
        output.require(found.size() == expected.size(),
                       "there are " + std::to_string(expected.size()) + " necessary roads");
        for (const auto& road : expected) {
            if (std::binary_search(found.begin(), found.end(), road)) continue;
            output.fail("the road " + std::to_string(road.first) + ' ' +
                        std::to_string(road.second) + " is missing");
        }
    });
}
