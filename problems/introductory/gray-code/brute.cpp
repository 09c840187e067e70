// Brute force: from all ones, tries every flip that gives a new string, and undoes it if stuck.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<string> code;

bool extend(const string& bits) {
    if (find(code.begin(), code.end(), bits) != code.end()) return false;
    code.push_back(bits);
    if (code.size() == size_t{1} << bits.size()) return true;
    for (size_t i = 0; i < bits.size(); ++i) {
        string flipped = bits;
        flipped[i] = bits[i] == '0' ? '1' : '0';
        if (extend(flipped)) return true;
    }
    code.pop_back();
    return false;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 10);
    extend(string(n, '1'));
    for (const string& bits : code) cout << bits << '\n';
}
