// Wrong: takes the bound on n for a bound on m.
#include <iostream>

#include "josephus.hpp"

int main() {
    for (int n; std::cin >> n && n != 0;) {
        int m = 1;
        while (m < 150 && rt::josephus_survivor(n - 1, m) != 1) ++m;
        std::cout << m << '\n';
    }
}
