// Brute force: lists every tree with this preorder, and picks the one with this inorder. O(4^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<string, string>> inorders_and_postorders(const string& preorder) {
    if (preorder.empty()) return {{"", ""}};
    vector<pair<string, string>> trees;
    for (size_t split = 0; split < preorder.size(); ++split) {
        const auto lefts = inorders_and_postorders(preorder.substr(1, split));
        const auto rights = inorders_and_postorders(preorder.substr(1 + split));
        for (const auto& l : lefts) {
            for (const auto& r : rights) {
                trees.emplace_back(l.first + preorder[0] + r.first,
                                   l.second + r.second + preorder[0]);
            }
        }
    }
    return trees;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 9);  // so each label is one digit
    string preorder(n, ' '), inorder(n, ' ');
    for (char& label : preorder) cin >> label;
    for (char& label : inorder) cin >> label;
    for (const auto& [in, post] : inorders_and_postorders(preorder)) {
        if (in != inorder) continue;
        for (const char label : post) cout << label << ' ';
        cout << '\n';
    }
}
