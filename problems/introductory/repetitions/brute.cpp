// Brute force: writes out every possible run and searches the string for it.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string dna;
    cin >> dna;
    toolkit::give_up_if(dna.size() > 300);
    size_t longest = 0;
    for (size_t length = 1; length <= dna.size(); ++length) {
        for (const char letter : {'A', 'C', 'G', 'T'}) {
            if (dna.find(string(length, letter)) != string::npos) longest = length;
        }
    }
    cout << longest << '\n';
}
