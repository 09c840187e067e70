// Wrong: reduces each sum only at the end, by which time it may have overflowed 64 bits.
#include <iostream>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<unsigned long long> a(n), sums(n + m - 1);
    for (auto& coefficient : a) std::cin >> coefficient;
    for (int j = 0, b; j < m && std::cin >> b; ++j) {
        for (int i = 0; i < n; ++i) sums[i + j] += a[i] * b;
    }
    for (const auto sum : sums) std::cout << sum % 998'244'353 << ' ';
}
