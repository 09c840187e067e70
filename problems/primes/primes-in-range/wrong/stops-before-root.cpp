// Wrong: sieves while p * p < n, and so keeps n when it is the square of a prime.
#include <iostream>
#include <vector>

int main() {
    int low, high;
    std::cin >> low >> high;
    std::vector<bool> is_prime(high + 1, true);
    is_prime[1] = false;
    for (int p = 2; p * p < high; ++p) {
        if (!is_prime[p]) continue;
        for (int multiple = p * p; multiple <= high; multiple += p) is_prime[multiple] = false;
    }
    for (int number = low; number <= high; ++number) {
        if (is_prime[number]) std::cout << number << '\n';
    }
}
