// Wrong: shifts the ordinary survivor by m - k and adds n only once, too little when k > n.
#include <iostream>

int main() {
    for (int n, k, m; std::cin >> n >> k >> m && n != 0;) {
        int seat = 0;
        for (int size = 2; size <= n; ++size) seat = (seat + k) % size;
        std::cout << (seat + m - k + n) % n + 1 << '\n';
    }
}
