// The linear sieve: marks each composite once, as its least prime factor times the rest. O(n).
#include <iostream>
#include <vector>

int main() {
    int low, high;
    std::cin >> low >> high;
    std::vector<int> least_factor(high + 1);
    std::vector<int> primes;
    for (int rest = 2; rest <= high; ++rest) {
        if (least_factor[rest] == 0) {
            least_factor[rest] = rest;
            primes.push_back(rest);
            if (rest >= low) std::cout << rest << '\n';
        }
        for (const int prime : primes) {
            if (prime > least_factor[rest] || prime > high / rest) break;
            least_factor[prime * rest] = prime;
        }
    }
}
