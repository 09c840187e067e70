// The method of the Four Russians. For a band of 16 rows and a group of 8 columns, a table says how
// many black cells each pattern shares with each row of the band, one byte a row. O(n^3 / 128).
#include <bits/stdc++.h>
using namespace std;

using Bytes [[gnu::vector_size(16)]] = unsigned char;
unsigned char pattern[375][3008];  // [group][row]
Bytes table[256], recent[3000];
unsigned short common[3000][16];

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        for (int c = 0; c < n; ++c) pattern[c / 8][r] |= (row[c] - '0') << c % 8;
    }
    long long total = 0;
    for (int band = 0; band < n; band += 16) {
        const int tops = min(n, band + 16);
        for (int group = 0; group < 375; ++group) {
            for (int bit = 0; bit < 8; ++bit) {
                Bytes column = {};
                for (int i = 0; i < 16; ++i) column[i] = pattern[group][band + i] >> bit & 1;
                for (int low = 0; low < 1 << bit; ++low)
                    table[1 << bit | low] = table[low] + column;
            }
            for (int top = 0; top < tops; ++top) recent[top] += table[pattern[group][top]];
            if (group % 25 < 24) continue;  // a byte holds the sum of 25 groups
            for (int top = 0; top < tops; ++top) {
                for (int i = 0; i < 16; ++i) common[top][i] += recent[top][i];
                recent[top] = Bytes{};
            }
        }
        for (int top = 0; top < tops; ++top) {
            for (int i = 0; i < 16; ++i) {
                if (top < band + i) total += common[top][i] * (common[top][i] - 1) / 2;
                common[top][i] = 0;
            }
        }
    }
    cout << total << '\n';
}
