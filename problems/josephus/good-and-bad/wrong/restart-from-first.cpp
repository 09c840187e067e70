// Wrong: starts every count at person 1 instead of after the last removal.
#include <iostream>

bool works(int k, int m) {
    for (int size = 2 * k; size > k; --size) {
        if ((m - 1) % size < k) return false;
    }
    return true;
}

int main() {
    for (int k; std::cin >> k && k != 0;) {
        int m = 1;
        while (!works(k, m)) ++m;
        std::cout << m << '\n';
    }
}
