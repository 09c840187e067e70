// Tries each letter that is left as the next one, in alphabetical order. O(26 n!).
#include <bits/stdc++.h>
using namespace std;

array<int, 26> unused;
vector<string> words;

void extend(const string& word, size_t length) {
    if (word.size() == length) words.push_back(word);
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (unused[letter - 'a'] == 0) continue;
        --unused[letter - 'a'];
        extend(word + letter, length);
        ++unused[letter - 'a'];
    }
}

int main() {
    string letters;
    cin >> letters;
    for (const char letter : letters) ++unused[letter - 'a'];
    extend("", letters.size());
    cout << words.size() << '\n';
    for (const string& word : words) cout << word << '\n';
}
