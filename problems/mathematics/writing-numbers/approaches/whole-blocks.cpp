// Tracks all ten digits, and writes the largest block of 10^k numbers with one prefix that fits.
#include <bits/stdc++.h>
using namespace std;

long long n, next_number = 1;
array<long long, 10> used;

bool write_block(int k, long long size) {
    if (next_number % size != 0) return false;
    auto after = used;
    for (long long& count : after) count += size / 10 * k;
    for (long long prefix = next_number / size; prefix > 0; prefix /= 10)
        after[prefix % 10] += size;
    if (*max_element(after.begin(), after.end()) > n) return false;
    used = after;
    next_number += size;
    return true;
}

int main() {
    cin >> n;
    for (bool wrote = true; wrote;) {
        wrote = false;
        long long size = 100'000'000'000'000'000;
        for (int k = 17; k >= 0 && !wrote; --k, size /= 10) wrote = write_block(k, size);
    }
    cout << next_number - 1 << '\n';
}
