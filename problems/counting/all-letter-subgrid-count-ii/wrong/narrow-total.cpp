// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int bit[500][500], mask[500], suffix[501];

int good_ranges(int n, int all) {
    int count = 0, left = 0, middle = 0, back = 0;
    for (int right = 0; right < n; ++right) {
        back |= mask[right];
        for (; (suffix[left] | back) == all; ++left) {
            if (left < middle) continue;
            middle = right + 1;
            back = suffix[middle] = 0;
            for (int i = right; i > left; --i) suffix[i] = suffix[i + 1] | mask[i];
        }
        count += left;
    }
    return count;
}

int main() {
    int n, k;
    cin >> n >> k;
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        for (int c = 0; c < n; ++c) bit[r][c] = 1 << (row[c] - 'A');
    }
    unsigned total = 0;
    for (int top = 0; top < n; ++top) {
        fill_n(mask, n, 0);
        for (int bottom = top, good = 0; bottom < n; ++bottom) {
            int gained = 0;
            for (int c = 0; c < 500; ++c) {
                gained |= bit[bottom][c] & ~mask[c];
                mask[c] |= bit[bottom][c];
            }
            if (gained != 0) good = good_ranges(n, (1 << k) - 1);
            total += good;
        }
    }
    cout << total << '\n';
}
