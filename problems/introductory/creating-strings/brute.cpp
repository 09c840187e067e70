// Brute force: puts each new tile into every gap of every row. A set sorts and drops repeats.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string letters;
    cin >> letters;
    set<string> words{""};
    for (const char letter : letters) {
        set<string> longer;
        for (const string& word : words) {
            for (size_t gap = 0; gap <= word.size(); ++gap) {
                longer.insert(word.substr(0, gap) + letter + word.substr(gap));
            }
        }
        words.swap(longer);
    }
    cout << words.size() << '\n';
    for (const string& word : words) cout << word << '\n';
}
