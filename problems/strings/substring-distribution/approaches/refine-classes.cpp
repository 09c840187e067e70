// Numbers the different substrings of each length from those one letter shorter. O(26 n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> kind(n);
    for (int length = 1, kinds = 1; length <= n; ++length) {
        vector<int> longer(26 * kinds, -1);
        kinds = 0;
        for (int start = 0; start + length <= n; ++start) {
            int& number = longer[26 * kind[start] + s[start + length - 1] - 'a'];
            if (number == -1) number = kinds++;
            kind[start] = number;
        }
        cout << kinds << (length < n ? ' ' : '\n');
    }
}
