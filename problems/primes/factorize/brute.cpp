// Brute force: takes out the least divisor, again and again. O(sqrt a) a number.
#include "brute.hpp"

#include <cmath>
#include <iostream>
#include <string>
#include <vector>

constexpr double kMostDivisions = 3e7;

long long least_divisor(long long number) {
    for (long long divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return divisor;
    }
    return number;
}

void print_factors(long long number) {
    int count = 0;
    std::string factors;
    for (; number > 1; ++count) {
        const long long divisor = least_divisor(number);
        factors += ' ' + std::to_string(divisor);
        number /= divisor;
    }
    std::cout << count << factors << '\n';
}

int main() {
    int queries;
    std::cin >> queries;
    std::vector<long long> numbers(queries);
    for (long long& number : numbers) std::cin >> number;

    double divisions = 0;
    for (const long long number : numbers) divisions += std::sqrt(static_cast<double>(number));
    toolkit::give_up_if(divisions > kMostDivisions);
    for (const long long number : numbers) print_factors(number);
}
