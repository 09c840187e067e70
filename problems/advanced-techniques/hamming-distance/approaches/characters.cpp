// Compares the strings as strings. O(n^2 k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> words(n);
    for (string& word : words) cin >> word;
    int least = k;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            int differences = 0;
            for (int p = 0; p < k; ++p) differences += words[i][p] != words[j][p];
            least = min(least, differences);
        }
    }
    cout << least << '\n';
}
