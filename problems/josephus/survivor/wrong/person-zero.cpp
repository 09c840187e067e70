// Wrong: numbers the people from 1 inside the remainder, where the last of them becomes 0.
#include <iostream>

int main() {
    int n, k;
    std::cin >> n >> k;
    int person = 1;
    for (int size = 2; size <= n; ++size) person = (person + k) % size;
    std::cout << person << '\n';
}
