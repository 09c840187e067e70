// Sorts the strings, and compares only neighbours.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> words(n);
    for (string& word : words) cin >> word;
    sort(words.begin(), words.end());
    size_t least = k;
    for (int i = 1; i < n; ++i)
        least = min(least, (bitset<30>(words[i - 1]) ^ bitset<30>(words[i])).count());
    cout << least << '\n';
}
