// Wrong: prints whatever the sieve has not struck out, and that includes 1.
#include <iostream>
#include <vector>

int main() {
    int low, high;
    std::cin >> low >> high;
    std::vector<bool> struck(high + 1);
    for (int number = 2; number <= high; ++number) {
        for (int multiple = 2 * number; multiple <= high; multiple += number)
            struck[multiple] = true;
    }
    for (int number = low; number <= high; ++number) {
        if (!struck[number]) std::cout << number << '\n';
    }
}
