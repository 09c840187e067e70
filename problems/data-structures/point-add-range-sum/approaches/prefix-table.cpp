// Too slow: answers from a table of prefix sums, and rebuilds it after every addition. O(NQ).
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, queries;
    std::cin >> n >> queries;
    std::vector<long long> values(n);
    std::vector<long long> prefix(n + 1);
    const auto rebuild = [&] {
        std::partial_sum(values.begin(), values.end(), prefix.begin() + 1);
    };
    for (long long& value : values) std::cin >> value;
    rebuild();
    for (int type, first, second; std::cin >> type >> first >> second;) {
        if (type == 0) {
            values[first] += second;
            rebuild();
        } else {
            std::cout << prefix[second] - prefix[first] << '\n';
        }
    }
}
