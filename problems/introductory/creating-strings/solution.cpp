// Creating Strings: sort the letters, and step through their permutations. O(n n!).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string letters;
    cin >> letters;
    sort(letters.begin(), letters.end());
    vector<string> words;
    do {
        words.push_back(letters);
    } while (next_permutation(letters.begin(), letters.end()));
    cout << words.size() << '\n';
    for (const string& word : words) cout << word << '\n';
}
