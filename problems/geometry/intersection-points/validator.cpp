// Validator: n, and n horizontal or vertical segments. No end of one is on another, which also
// keeps parallel ones apart.
#include "toolkit.hpp"

using namespace toolkit;

using Road = std::array<long long, 3>;  // its line, and its two ends along that line

// For sorted roads that are apart.
bool on_a_road(const std::vector<Road>& roads, long long line, long long place) {
    const auto after = std::lower_bound(roads.begin(), roads.end(), Road{line, place + 1, place});
    return after != roads.begin() && after[-1][0] == line && after[-1][2] >= place;
}

int main() {
    return validate([](Reader& in) {
        constexpr long long kReach = 1'000'000;
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        std::vector<Road> roads[2];
        for (long long i = 0; i < n; ++i) {
            const auto [x1, y1, x2, y2] = read_line(in, {{"x1", -kReach, kReach},
                                                         {"y1", -kReach, kReach},
                                                         {"x2", -kReach, kReach},
                                                         {"y2", -kReach, kReach}});
            in.require((x1 < x2 && y1 == y2) || (x1 == x2 && y1 < y2),
                       "a segment must run right or up");
            roads[x1 == x2].push_back(x1 == x2 ? Road{x1, y1, y2} : Road{y1, x1, x2});
        }
        for (std::vector<Road>& parallel : roads) {
            std::sort(parallel.begin(), parallel.end());
            for (std::size_t i = 1; i < parallel.size(); ++i) {
                in.require(
                    parallel[i - 1][0] < parallel[i][0] || parallel[i - 1][2] < parallel[i][1],
                    "parallel segments share a point");
            }
        }
        for (const int kind : {0, 1}) {
            for (const auto& [line, from, to] : roads[kind]) {
                in.require(!on_a_road(roads[1 - kind], from, line) &&
                               !on_a_road(roads[1 - kind], to, line),
                           "a segment ends on another");
            }
        }
    });
}
