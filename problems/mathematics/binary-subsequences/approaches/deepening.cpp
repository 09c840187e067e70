// Tries the lengths in turn. A prefix is dropped when it has too many subsequences, or when even
// alternating bits, which add the most, cannot bring it to n.
#include <bits/stdc++.h>
using namespace std;

long long n, fibonacci[64] = {0, 1};
char bits[64];

// Fills bits[0, left) from the right. The counts are of subsequences by their first bit.
bool extend(long long zero, long long one, int left) {
    const long long most =
        fibonacci[left + 2] * (max(zero, one) + 1) + fibonacci[left + 1] * (min(zero, one) + 1) - 2;
    if (zero + one > n || most < n) return false;
    if (left == 0) return true;
    bits[left - 1] = '0';
    if (extend(zero + one + 1, one, left - 1)) return true;
    bits[left - 1] = '1';
    return extend(zero, zero + one + 1, left - 1);
}

int main() {
    cin >> n;
    for (int i = 2; i < 64; ++i) fibonacci[i] = fibonacci[i - 1] + fibonacci[i - 2];
    for (int left = 0; left < 40; ++left) {
        if (!extend(1, 0, left)) continue;
        cout << string(bits, left) << "0\n";
        return 0;
    }
    return 1;
}
