// Too slow: trial division, even though it skips the multiples of 2 and 3. O(sqrt n) a number.
#include <iostream>

bool is_prime(long long n) {
    if (n < 4) return n > 1;
    if (n % 2 == 0 || n % 3 == 0) return false;
    for (long long divisor = 5; divisor * divisor <= n; divisor += 6) {
        if (n % divisor == 0 || n % (divisor + 2) == 0) return false;
    }
    return true;
}

int main() {
    int queries;
    std::cin >> queries;
    for (long long n; queries-- > 0 && std::cin >> n;)
        std::cout << (is_prime(n) ? "Yes\n" : "No\n");
}
