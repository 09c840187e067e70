// Allows 26 changes of letter, which need 27 letters.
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
    int changes = 0;
    for (int i = 1; i < n; ++i) {
        changes += rank[order[i - 1] + 1] > rank[order[i] + 1];
        s[order[i]] = static_cast<char>('a' + changes);
    }
    cout << (changes <= 26 ? s : "-1") << '\n';
}
