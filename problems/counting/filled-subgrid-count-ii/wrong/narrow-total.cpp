// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<unsigned> total(k);
    vector<int> height(n), ending(n), lower;
    string above(n, ' '), row;
    for (int r = 0; r < n; ++r) {
        cin >> row;
        for (int c = 0, start = 0; c < n; ++c) {
            if (c == 0 || row[c] != row[c - 1]) {
                start = c;
                lower.clear();
            }
            const int h = height[c] = row[c] == above[c] ? height[c] + 1 : 1;
            while (!lower.empty() && height[lower.back()] >= h) lower.pop_back();
            if (lower.empty()) {
                ending[c] = h * (c - start + 1);
            } else {
                const int p = lower.back();
                ending[c] = ending[p] + h * (c - p);
            }
            lower.push_back(c);
            total[row[c] - 'A'] += ending[c];
        }
        swap(above, row);
    }
    for (const unsigned count : total) cout << count << '\n';
}
