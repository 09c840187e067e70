// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

const int kLanes = 32;
short lack[2][3001][kLanes], absent[26][kLanes];

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    for (int letter = 0; letter < k; ++letter) {
        for (int x = 0; x < k; ++x) absent[letter][x] = x != letter;
    }
    unsigned total = 0;
    for (int r = 1; r <= n; ++r) {
        string row;
        cin >> row;
        const auto now = lack[r % 2], above = lack[1 - r % 2];
        for (int c = 1; c <= n; ++c) {
            const short *left = now[c - 1], *up = above[c], *diagonal = above[c - 1];
            const short* keep = absent[row[c - 1] - 'A'];
            short sides[kLanes], largest = 0;
            for (int x = 0; x < kLanes; ++x) {
                const short a = left[x], b = up[x], d = diagonal[x];
                const short nearer = a < b ? a : b, least = nearer < d ? nearer : d;
                const short side = sides[x] = (least + 1) * keep[x];
                largest = side > largest ? side : largest;
            }
            memcpy(now[c], sides, sizeof sides);
            total += min(r, c) - largest;
        }
    }
    cout << total << '\n';
}
