// Too large: stores the survivor's seat for every ring size, 19 MiB at the limit.
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> seat(n + 1);
    for (int size = 2; size <= n; ++size) seat[size] = (seat[size - 1] + k) % size;
    std::cout << seat[n] + 1 << '\n';
}
