// Too slow: divides by 2 and by the odd numbers up to the root. O(sqrt a) a number.
#include <iostream>
#include <vector>

int main() {
    int queries;
    std::cin >> queries;
    for (long long rest; queries-- > 0 && std::cin >> rest;) {
        std::vector<long long> factors;
        for (long long divisor = 2; divisor * divisor <= rest; divisor += 1 + divisor % 2) {
            for (; rest % divisor == 0; rest /= divisor) factors.push_back(divisor);
        }
        if (rest > 1) factors.push_back(rest);
        std::cout << factors.size();
        for (const long long factor : factors) std::cout << ' ' << factor;
        std::cout << '\n';
    }
}
