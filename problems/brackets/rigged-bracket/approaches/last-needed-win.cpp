// Sorts the seats that can win by where their (n - k)-th planned win comes, counted from the final:
// the sum of C(n - k - 1 + j, j) 2^(k - j) over j <= k, by Horner's rule. O(n).
#include <algorithm>
#include <iostream>
#include <vector>

constexpr long long kModulus = 1'000'000'007;

int main() {
    int n, k;
    std::cin >> n >> k;
    k = std::min(k, n);  // for k = n all terms but the first, 2^n, come out as 0
    std::vector<long long> inverse(k + 1, 1);
    long long ways = 1;
    long long seats = 1;
    for (int j = 1; j <= k; ++j) {
        if (j > 1) inverse[j] = kModulus - kModulus / j * inverse[kModulus % j] % kModulus;
        ways = ways * (n - k - 1 + j) % kModulus * inverse[j] % kModulus;
        seats = (2 * seats + ways) % kModulus;
    }
    std::cout << seats << '\n';
}
