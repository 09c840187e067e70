// Lets the count run on to nk and traces that number back to the first lap. O(k log n).
#include <iostream>

int main() {
    long long n, k;
    std::cin >> n >> k;
    long long number = n * k;
    while (number > n) number = number - n + (number - n - 1) / (k - 1);  // never runs for k = 1
    std::cout << number << '\n';
}
