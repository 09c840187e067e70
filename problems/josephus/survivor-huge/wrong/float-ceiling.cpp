// Wrong: rounds up in floating point, which is not exact for numbers near nk.
#include <cmath>
#include <iostream>

int main() {
    long long n, k;
    std::cin >> n >> k;
    long long from_end = 1;
    while (from_end <= n * (k - 1)) {
        from_end = static_cast<long long>(std::ceil(static_cast<double>(from_end) * k / (k - 1)));
    }
    std::cout << n * k + 1 - from_end << '\n';
}
