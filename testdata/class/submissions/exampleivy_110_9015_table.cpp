#include <iostream>
#include <thread>

long long survivor(long long n) {
    if (n == 1) return 1;
    return 2 * survivor(n / 2) + (n % 2 == 1 ? 1 : -1);
}

int main() {
    long long n, seat = 0;
    std::cin >> n;
    std::thread worker([&] { seat = survivor(n); });
    worker.join();
    std::cout << seat << '\n';
}
