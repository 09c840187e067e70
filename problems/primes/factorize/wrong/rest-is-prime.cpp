// Wrong: stops dividing at 10^6 to save time, and takes whatever is left for a prime.
#include <iostream>
#include <string>

constexpr int kLastDivisor = 1'000'000;

void print_factors(long long rest) {
    int count = 0;
    std::string factors;
    const auto take_out = [&](long long factor) {
        ++count;
        factors += ' ' + std::to_string(factor);
        rest /= factor;
    };
    for (int divisor = 2; divisor <= kLastDivisor && divisor < rest; ++divisor) {
        while (rest % divisor == 0) take_out(divisor);
    }
    if (rest > 1) take_out(rest);
    std::cout << count << factors << '\n';
}

int main() {
    int queries;
    std::cin >> queries;
    for (long long number; queries-- > 0 && std::cin >> number;) print_factors(number);
}
