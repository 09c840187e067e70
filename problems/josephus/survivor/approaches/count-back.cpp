// Lets the count run on to nk and traces that number back to the first lap. O(n).
#include <iostream>

long long survivor(long long n, long long k) {
    if (k == 1) return n;
    long long from_end = 1;
    while (from_end <= n * (k - 1)) {
        // The stride stays the same until from_end passes the next multiple of k - 1.
        const long long stride = (from_end + k - 2) / (k - 1);
        from_end += ((stride * (k - 1) - from_end) / stride + 1) * stride;
    }
    return n * k + 1 - from_end;
}

int main() {
    long long n, k;
    std::cin >> n >> k;
    std::cout << survivor(n, k) << '\n';
}
