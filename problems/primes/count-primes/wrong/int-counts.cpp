// Wrong: the quotients have 64 bits but their counts only 32, too few from about n = 5 * 10^10.
#include <iostream>
#include <vector>

int main() {
    long long n;
    std::cin >> n;
    std::vector<long long> bounds;  // every quotient of n, descending
    for (long long v = n; v > 0; v = n / (n / v + 1)) bounds.push_back(v);
    const long long size = static_cast<long long>(bounds.size());
    std::vector<int> standing;
    for (const long long v : bounds) standing.push_back(static_cast<int>(v - 1));
    const auto up_to = [&](long long v) -> long long {
        return standing[v <= size / 2 ? size - v : n / v - 1];
    };
    for (long long p = 2; p * p <= n; ++p) {
        if (up_to(p) == up_to(p - 1)) continue;
        for (int i = 0; bounds[i] >= p * p; ++i) {
            standing[i] = static_cast<int>(standing[i] - up_to(bounds[i] / p) + up_to(p - 1));
        }
    }
    std::cout << standing[0] << '\n';
}
