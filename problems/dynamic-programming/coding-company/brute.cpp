// Brute force: builds every division.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> skills;
vector<vector<int>> teams;

int divisions(size_t coder, int allowed) {
    if (coder == skills.size()) {
        for (const auto& team : teams)
            allowed -=
                *max_element(team.begin(), team.end()) - *min_element(team.begin(), team.end());
        return allowed >= 0;
    }
    teams.push_back({skills[coder]});
    int found = divisions(coder + 1, allowed);
    teams.pop_back();
    for (int team = ssize(teams) - 1; team >= 0; --team) {
        teams[team].push_back(skills[coder]);
        found += divisions(coder + 1, allowed);
        teams[team].pop_back();
    }
    return found;
}

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 11);
    skills.resize(n);
    for (int& skill : skills) cin >> skill;
    cout << divisions(0, x) << '\n';
}
