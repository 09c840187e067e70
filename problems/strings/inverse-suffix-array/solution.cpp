// Inverse Suffix Array: neighbours share a first letter unless their tails are out of order. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> order(n), rank(n + 1);  // the empty suffix, at n, has rank 0
    for (int i = 0; i < n; ++i) {
        cin >> order[i];
        rank[--order[i]] = i + 1;
    }
    string s(n, 'a');
    char letter = 'a';
    for (int i = 1; i < n; ++i) {
        if (rank[order[i - 1] + 1] > rank[order[i] + 1]) ++letter;
        if (letter > 'z') {
            cout << "-1\n";
            return 0;
        }
        s[order[i]] = letter;
    }
    cout << s << '\n';
}
