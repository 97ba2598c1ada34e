#include "core/services/resumedrecipe.h"

#include "core/buckets/bucket.h"
#include "core/node/bucketkeeper.h"
#include "core/plan/relocation.h"
#include "core/recipe/recipefile.h"

namespace luthier {

Recipe recipeToResume(const std::string &run)
{
    if (isBucketUrl(run)) {
        const std::optional<BucketState> state = BucketState::read(Bucket(run));
        return state ? parseRecipe(state->digest.recipe, "/", [&](int) { return run; }) : Recipe();
    }
    const RunFolder folder = requireRun(run);
    return fs::exists(folder.recipeFile()) ? recipeOf(folder) : Recipe();
}

} // namespace luthier
