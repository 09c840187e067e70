// Too slow: divides each number by the primes up to its root. O(n sqrt n / log^2 n).
#include <iostream>
#include <vector>

bool has_divisor_among(const std::vector<int>& primes, int number) {
    for (const int prime : primes) {
        if (prime * prime > number) break;
        if (number % prime == 0) return true;
    }
    return false;
}

int main() {
    int limit, stride, first;
    std::cin >> limit >> stride >> first;
    std::vector<int> small_primes;
    std::vector<int> listed;
    int count = 0;
    for (int number = 2; number <= limit; ++number) {
        if (has_divisor_among(small_primes, number)) continue;
        if (number <= limit / number) small_primes.push_back(number);
        if (count++ % stride == first) listed.push_back(number);
    }
    std::cout << count << ' ' << listed.size() << '\n';
    for (const int prime : listed) std::cout << prime << ' ';
    std::cout << '\n';
}
