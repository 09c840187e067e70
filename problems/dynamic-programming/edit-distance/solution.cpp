// Edit Distance: the distance between every pair of prefixes, one row at a time. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    const int m = b.size();
    vector<int> above(m + 1), row(m + 1);
    iota(above.begin(), above.end(), 0);
    for (const char letter : a) {
        row[0] = above[0] + 1;
        for (int j = 1; j <= m; ++j) {
            const int paired = above[j - 1] + (letter != b[j - 1]);
            row[j] = min(min(paired, above[j] + 1), row[j - 1] + 1);
        }
        above.swap(row);
    }
    cout << above[m] << '\n';
}
