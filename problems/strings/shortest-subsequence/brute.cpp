// Brute force: tests all strings, in order of length.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string strand;
    cin >> strand;
    toolkit::give_up_if(strand.size() > 27);
    for (queue<string> waiting({""});; waiting.pop()) {
        const string word = waiting.front();
        size_t matched = 0;
        for (const char letter : strand)
            matched += matched < word.size() && word[matched] == letter;
        if (matched < word.size()) {
            cout << word << '\n';
            return 0;
        }
        for (const char letter : string("TGCA")) waiting.push(word + letter);
    }
}
