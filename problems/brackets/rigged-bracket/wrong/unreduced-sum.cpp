// Wrong: reduces each binomial coefficient, but not their sum.
#include <iostream>

#include "binomial.hpp"

int main() {
    int n, k;
    std::cin >> n >> k;
    const rt::Binomial<> binomial(n);
    long long seats = 0;
    for (int j = 0; j <= k && j <= n; ++j) seats += binomial.choose(n, j).value();
    std::cout << seats << '\n';
}
