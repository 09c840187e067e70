// Tries each tile as the next one, even if an equal tile has just been tried.
#include <bits/stdc++.h>
using namespace std;

vector<string> words;

void extend(const string& word, const string& tiles) {
    if (tiles.empty()) words.push_back(word);
    for (size_t i = 0; i < tiles.size(); ++i) extend(word + tiles[i], string(tiles).erase(i, 1));
}

int main() {
    string letters;
    cin >> letters;
    sort(letters.begin(), letters.end());
    extend("", letters);
    cout << words.size() << '\n';
    for (const string& word : words) cout << word << '\n';
}
