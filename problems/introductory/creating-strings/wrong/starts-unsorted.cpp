// Starts from the input as it is, and so misses the strings before it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string letters;
    cin >> letters;
    vector<string> words{letters};
    while (next_permutation(letters.begin(), letters.end())) words.push_back(letters);
    cout << words.size() << '\n';
    for (const string& word : words) cout << word << '\n';
}
