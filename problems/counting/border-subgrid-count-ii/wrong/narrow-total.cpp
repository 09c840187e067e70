// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

char grid[500][500];
int is_post[500];
unsigned total[26];

int main() {
    int n, k;
    cin >> n >> k;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) cin >> grid[r][c];
    }
    for (int top = 0; top < n; ++top) {
        fill_n(is_post, n, 1);
        for (int bottom = top; bottom < n; ++bottom) {
            int posts = 0;
            char previous = ' ';
            for (int c = 0; c < n; ++c) {
                const char letter = grid[top][c];
                const int same = grid[bottom][c] == letter, goes_on = same & (letter == previous);
                is_post[c] &= same;
                posts = posts * goes_on + is_post[c];
                total[letter - 'A'] += posts * is_post[c];
                previous = letter;
            }
        }
    }
    for (int letter = 0; letter < k; ++letter) cout << total[letter] << '\n';
}
