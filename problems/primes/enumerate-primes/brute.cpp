// Brute force: lists all the primes by trial division, then picks from the list. O(n sqrt n).
#include "brute.hpp"

#include <iostream>
#include <string>
#include <vector>

constexpr int kReach = 300'000;

int main() {
    int limit, stride, first;
    std::cin >> limit >> stride >> first;
    toolkit::give_up_if(limit > kReach);

    std::vector<int> primes;
    for (int number = 2; number <= limit; ++number) {
        int divisor = 2;
        while (divisor * divisor <= number && number % divisor != 0) ++divisor;
        if (divisor * divisor > number) primes.push_back(number);
    }
    int listed = 0;
    std::string line;
    for (std::size_t index = first; index < primes.size(); index += stride) {
        if (listed++ > 0) line += ' ';
        line += std::to_string(primes[index]);
    }
    std::cout << primes.size() << ' ' << listed << '\n' << line << '\n';
}
